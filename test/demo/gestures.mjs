// What a user does in the views that are tools: dragging, and downloading.

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const STEPS = [0.25, 0.5, 0.75, 1];

/**
 * Drags in four steps, with a finger on a phone and else with the mouse. `from` and `to` are shares of the target's
 * width and height; `by` is in CSS pixels.
 */
export async function drag({ page }, target, from, { to, by }) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  const [across, down] = by ?? [(to[0] - from[0]) * box.width, (to[1] - from[1]) * box.height];
  const [start, ...path] = [0, ...STEPS].map((share) => ({
    x: box.x + from[0] * box.width + share * across,
    y: box.y + from[1] * box.height + share * down,
  }));
  if (await page.evaluate(() => navigator.maxTouchPoints === 0)) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    for (const { x, y } of path) await page.mouse.move(x, y);
    return page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', start);
  for (const point of path) {
    await send('touchMove', point);
    // Moves that come within one frame would be merged.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await send('touchEnd');
}

/** Presses a button, and gives the file that it saves. */
export async function downloaded(demo, button) {
  const [download] = await Promise.all([demo.page.waitForEvent('download'), demo.press(button)]);
  return { name: download.suggestedFilename(), path: await download.path() };
}
