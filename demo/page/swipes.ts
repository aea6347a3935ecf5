// A finger that lands on a slider moves it at once, even if it is on its way to scroll the page.

const LEAST_DRAG_PIXELS = 8;

/** Holds a touched slider still, until the touch proves to be a tap or a sideways drag. Call it before listening. */
export function letSwipesScroll(slider: HTMLInputElement): void {
  let touch: { x: number; y: number; before: string; wanted: string } | undefined;

  const release = (): void => {
    if (!touch) return;
    const { before, wanted } = touch;
    touch = undefined;
    slider.value = wanted;
    if (wanted !== before) slider.dispatchEvent(new Event('input', { bubbles: true }));
  };

  slider.addEventListener('pointerdown', ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === 'touch' ? { x, y, before: slider.value, wanted: slider.value } : undefined;
  });
  slider.addEventListener('input', (event) => {
    if (!touch) return;
    event.stopImmediatePropagation();
    touch.wanted = slider.value;
    slider.value = touch.before;
  });
  slider.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (!touch) return;
    if (Math.abs(clientX - touch.x) > Math.max(LEAST_DRAG_PIXELS, Math.abs(clientY - touch.y))) release();
  });
  // A touch that scrolls the page is cancelled, and has no 'pointerup'.
  slider.addEventListener('pointerup', release);
  for (const type of ['touchend', 'touchcancel']) slider.addEventListener(type, () => (touch = undefined));
}
