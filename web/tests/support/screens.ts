export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** For a test at both sizes: `for (const [name, screen] of SCREENS)`, then `test.use(screen)`. */
export const SCREENS = Object.entries({ desktop: DESKTOP, phone: PHONE });

export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 667 } };
