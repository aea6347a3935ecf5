import modules from 'kernels:index';
import { serve } from '../runtime/worker/serve';
import { operations } from './everything';

serve({ operations, modules });
