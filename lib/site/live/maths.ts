import { typeset } from '../content/maths.js';
import { liveGlobals } from './data.js';

liveGlobals().typeset = typeset;
