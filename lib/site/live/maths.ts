import { typeset } from '../content/maths.js';
import { live } from './globals.js';

live.typeset = typeset;
