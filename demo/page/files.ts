// Files from the picker, dropped ones, and downloads.
import { Problem } from '../problems';
import { element } from './dom';

// Safari forgets a picker that nothing refers to.
const picker = element('input', { type: 'file' });

const DOWNLOAD_LIFE_MS = 60_000;

export function pickFiles(accept: string, multiple: boolean, use: (files: File[]) => void): void {
  Object.assign(picker, { accept, multiple, value: '' });
  picker.onchange = () => picker.files?.length && use([...picker.files]);
  picker.click();
}

/** The element that a drag last entered. It enters the next before it leaves the last. */
let entered: EventTarget | null = null;

/** The innermost zone takes the files, and has the class `dropping` while they are over it. */
export function acceptDrops(zone: HTMLElement, use: (files: File[]) => void): void {
  // A browser opens the files itself unless the latest 'dragenter' or 'dragover' was cancelled.
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
    zone.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === 'dragleave' && event.target !== entered) return;
      entered = event.target;
      lightUp(type === 'dragenter' || type === 'dragover' ? zone : undefined);
      const files = [...event.dataTransfer.files];
      if (type === 'drop' && files.length > 0) use(files);
    });
  }
}

function lightUp(zone?: HTMLElement): void {
  for (const lit of document.querySelectorAll('.dropping'))
    if (lit !== zone) lit.classList.remove('dropping');
  zone?.classList.add('dropping');
}

export async function fileOf(canvas: HTMLCanvasElement, name: string, type: string): Promise<File> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  if (!blob) throw new Problem('This browser cannot save a picture so large. Try a smaller photo.');
  return new File([blob], name, { type });
}

export function download(file: File): void {
  const link = element('a', { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
