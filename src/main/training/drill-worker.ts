import { serve } from '../workers/serve';
import { drillWork } from './drill-work';

serve(drillWork);
