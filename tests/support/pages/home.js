// Home, and the rail beside it on a desktop.
export class Home {
  constructor({ page }) {
    this.title = page.getByRole("heading", { name: "Longhouse", level: 1 });
    this.featured = page.locator("#featured");
    this.thumbnail = this.featured.locator("canvas");
    this.mainButton = this.featured.getByRole("button", { name: /^(Play|Continue)$/ });
    this.dailyPuzzle = page.locator("#today").getByRole("button", { name: "Daily puzzle" });
    this.rail = page.getByRole("navigation");
  }
}
