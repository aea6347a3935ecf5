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

/** The innermost zone takes the files. */
export function acceptDrops(zone: HTMLElement, use: (files: File[]) => void): void {
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    zone.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      zone.classList.toggle('dropping', type === 'dragover');
      const files = [...event.dataTransfer.files];
      if (type === 'drop' && files.length > 0) use(files);
    });
  }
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
