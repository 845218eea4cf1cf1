import { exposeApi } from '../workers/expose';
import { drillWork } from './deps';

exposeApi(drillWork);
