// Secrets travel after the #, which a browser sends to no server and puts in no referrer.

export const watchLink = (id: string) => `/table/${id}`;

/** The review's report, or with `at` its board after so many moves. */
export const reviewLink = (id: string, at?: number) =>
  `${watchLink(id)}/review${at === undefined ? "" : `?move=${at}`}`;

export const planLink = (id: string) => `${watchLink(id)}?plan`;

export const invitationLink = (id: string, invitation: string) =>
  `${watchLink(id)}#${new URLSearchParams({ invitation })}`;

/** A handed-over seat's link. Whoever made it knows its token, so that never becomes anyone's own. */
export const seatLink = (id: string, token: string) =>
  `${watchLink(id)}#${new URLSearchParams({ token })}`;

/** A player's link for their other devices. */
export const privateLink = (id: string, token: string) => `${seatLink(id, token)}&own`;
