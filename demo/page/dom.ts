import type { Size } from 'ocellus';

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

export function newCanvas({ width, height }: Size): HTMLCanvasElement {
  return element('canvas', { width, height });
}

export function nextPaint(): Promise<unknown> {
  return new Promise(requestAnimationFrame);
}

/** The type of the first of these events, or 'abort'. */
export function firstEvent(target: EventTarget, types: string[], signal?: AbortSignal): Promise<string> {
  if (signal?.aborted) return Promise.resolve('abort');
  const listening = new AbortController();
  return new Promise((resolve) => {
    const finish = ({ type }: Event): void => {
      listening.abort();
      resolve(type);
    };
    for (const type of types) target.addEventListener(type, finish, { signal: listening.signal });
    signal?.addEventListener('abort', finish, { signal: listening.signal });
  });
}

/** `path` is on a 20 × 20 grid. */
export function icon(path: string): SVGElement {
  const [svg, shape] = ['svg', 'path'].map((tag) =>
    document.createElementNS('http://www.w3.org/2000/svg', tag),
  );
  svg.setAttribute('viewBox', '0 0 20 20');
  svg.ariaHidden = 'true';
  shape.setAttribute('d', path);
  svg.append(shape);
  return svg;
}
