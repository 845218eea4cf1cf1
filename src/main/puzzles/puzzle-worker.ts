import { exposeApi, reportProgress } from '../workers/expose';
import { puzzleWork } from './work';

exposeApi(puzzleWork(reportProgress));
