// Measures the time from a key in the editor to the frame that shows its result, for the three-tier fixture.

import { launch, PLAYGROUND } from "./chromium.js";

const EDITS = 40;

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en" });
await page.goto(PLAYGROUND.href);
const idle = page.locator(".viewer[aria-busy=false]");
await idle.waitFor();
// The description heads main.tf, so that each key changes the longest file.
await page.locator(".cm-line", { hasText: /^Description/ }).click();
await page.keyboard.press("End");

for (const target of ["terraform", "huawei", "tosca"]) {
  await page.getByLabel(/^To/).selectOption(target);
  await idle.waitFor();
  await page.locator(".cm-content").focus();
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const timer = await page.evaluateHandle(() => {
      let start = 0;
      addEventListener(
        "keydown",
        (event) => {
          start = event.timeStamp;
        },
        { once: true, capture: true },
      );
      const viewer = /** @type {Element} */ (document.querySelector(".viewer"));
      /** @type {Promise<number>} */
      const elapsed = new Promise((resolve) => {
        const afterPaint = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        const observer = new MutationObserver(() => {
          if (viewer.ariaBusy === "true") return;
          observer.disconnect();
          afterPaint();
        });
        observer.observe(viewer, { attributeFilter: ["aria-busy"] });
      });
      return { elapsed };
    });
    await page.keyboard.press("x");
    times.push(await timer.evaluate(({ elapsed }) => elapsed));
  }
  times.sort((one, other) => one - other);
  console.log(`${target}: median ${times[EDITS / 2]?.toFixed(0)} ms, longest ${times.at(-1)?.toFixed(0)} ms`);
}
await browser.close();
