import scalar from '../../cpp/built/scalar.wasm';
import simd from '../../cpp/built/simd.wasm';
import { serve } from '../runtime/worker/serve';
import { operations } from './everything';

serve({ operations, modules: { simd, scalar } });
