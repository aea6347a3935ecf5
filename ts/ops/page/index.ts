// What other jobs may use of pages.
export { copyInAreaNetwork } from './area';
export { locateKernels, locatePage } from './locate';
