export { hotLibrary as default } from '../../tsup.base.js';
