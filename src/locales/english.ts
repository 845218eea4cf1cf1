// Importing this sets English, for tests and benchmarks that run outside the app.
import { en } from './en';
import { setTranslations } from './locale';

setTranslations({ language: 'en', locale: 'en', catalogue: en });
