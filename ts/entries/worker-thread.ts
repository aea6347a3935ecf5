import scalar from '../../cpp/built/index.scalar.wasm';
import simd from '../../cpp/built/index.simd.wasm';
import { serve } from '../runtime/worker/serve';
import { operations } from './everything';

serve({ operations, modules: { simd, scalar } });
