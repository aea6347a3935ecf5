// Files from the picker, and dropped ones.
import { element } from './dom';

// Safari forgets a picker that nothing refers to.
const picker = element('input', { type: 'file' });

export function pickFile(accept: string, use: (file: File) => void): void {
  Object.assign(picker, { accept, value: '' });
  picker.onchange = () => picker.files?.[0] && use(picker.files[0]);
  picker.click();
}

/** The innermost zone takes the file. */
export function acceptDrops(zone: HTMLElement, use: (file: File) => void): void {
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    zone.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      zone.classList.toggle('dropping', type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (type === 'drop' && file) use(file);
    });
  }
}
