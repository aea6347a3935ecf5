import { binarize } from './binarize';
import { findPage } from './find-page';

export const pageOperations = [findPage, binarize];
