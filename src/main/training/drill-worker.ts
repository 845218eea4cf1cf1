import { exposeApi } from '../workers/expose';
import { drillWork } from './drill-work';

exposeApi(drillWork);
