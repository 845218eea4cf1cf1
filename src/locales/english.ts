// Importing this sets English, for tests and benchmarks that run outside the app.
import { en } from './en';
import { setWords } from './locale';

setWords({ language: 'en', locale: 'en', catalogue: en });
