#!/usr/bin/env node
import { describeError } from './errors.js';
import { fail, watchOutput } from './output.js';
import { run } from './program.js';

watchOutput();
run(process.argv.slice(2)).catch((error) => fail(describeError(error)));
