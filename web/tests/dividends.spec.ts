import { expect, expectAccessibleInBothThemes, PHONE, test } from "./support";

test.use(PHONE);

test("a look-up asks only for what matters, and shows the next step", async ({ page }) => {
  await page.goto("/dividends");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole("searchbox").fill("1822 mrs");
  await page.keyboard.press("Enter");
  await page.getByLabel("Share price").fill("¥1,000");
  await page.getByLabel("Dividend, on all shares").fill("1000");
  const answer = page.getByRole("article", { name: "1822" });
  await expect(answer.getByRole("status")).toHaveText("Moves one space right");
  await expect(answer.getByRole("status")).toBeInViewport();
  await expect(answer.getByRole("radio")).toHaveCount(0);
  await expect(answer).toContainText("1000 more reaches the next step");

  await answer.getByRole("button", { name: /From 2000/ }).tap();
  await expect(answer.getByRole("status")).toHaveText("Depends on the kind of company");
  await answer.getByRole("radio", { name: "Major" }).tap();
  await expect(answer).toContainText("2000 paid reaches twice the price (2000)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await expect(page).toHaveURL(/kind=major/);
  await page.reload();
  await expect(answer.getByRole("status")).toHaveText("Moves two spaces right");
  await expectAccessibleInBothThemes(page);
});

test("titles are compared, each with its own facts, and browsed by family", async ({ page }) => {
  await page.goto("/dividends?title=1822&paid=50&price=100&kind=major");
  await page.getByRole("searchbox").fill("cz");
  await page.getByRole("button", { name: "Compare with 18CZ" }).tap();
  await page.getByRole("radio", { name: "Large" }).tap();
  await page.getByRole("heading", { name: "No rule here" }).tap();
  await page.getByRole("button", { name: "Rolling Stock" }).tap();
  const outcomes = page.getByRole("article").getByRole("status");
  await expect(outcomes).toHaveText(["Stays put", "Moves two spaces right", "Not covered"]);
  await page.getByRole("button", { name: "Remove 18CZ" }).tap();
  await expect(outcomes).toHaveCount(2);
  await expect(page.getByRole("link", { name: "Read the list" })).toHaveAttribute("href", /fwtwr/);
});

test("an answer is never another title's, nor for a payout that the title lacks", async ({
  page,
}) => {
  await page.goto("/dividends?title=1870");
  await page.getByRole("radio", { name: "Half pay" }).tap();
  const enter = async (title: string) => {
    await page.getByRole("searchbox").fill(title);
    await page.keyboard.press("Enter");
  };
  await enter("1882");
  await expect(page.getByRole("alert")).toContainText("no title called 1882");
  await expect(page.getByRole("article")).toHaveAccessibleName("1870");
  await enter("18bl");
  const answer = page.getByRole("article", { name: "18BL" });
  await expect(answer.getByRole("status")).toHaveText("Moves one space right");
  await enter("1889");
  await expect(page.getByRole("link", { name: "Play 1889" })).toHaveAttribute(
    "href",
    "/?play=1889",
  );
});

test("what cannot be looked up says why", async ({ page, errors }) => {
  errors.allow(/422/);
  await page.goto("/dividends?title=1869");
  await expect(page.getByRole("alert")).toContainText("Near it: 1869 USA West");
  await page.getByLabel("Share price").fill("12,5");
  await expect(page.getByRole("status")).toContainText("whole numbers");
});

test("a table is made with another title's dividend rule", async ({ page }) => {
  await page.goto("/?play=18tokaido");
  await page.getByRole("checkbox", { name: /Another title’s dividends/ }).tap();
  await page.getByRole("combobox", { name: /dividends: which/ }).selectOption("1846");
  const made = page.waitForRequest((request) => request.method() === "POST");
  await page.getByRole("button", { name: /^Start/ }).tap();
  expect((await made).postDataJSON().options).toEqual(["dividends:1846"]);
  await expect(page).toHaveURL(/\/table\//);
});
