import { recognitionOf } from '../../core/opponents/admiral/recognition';
import { admiralMean } from '../../core/opponents/trial';
import { serve } from '../workers/serve';

const api = { admiralMean, recognitionOf };
export type AdmiralWorker = typeof api;

serve(api);
