import { library } from '../../tsup.base.js';

// The types are those of lib.dom, which a project for Node may not have asked for.
export default { ...library, dts: { banner: '/// <reference lib="dom" />' } };
