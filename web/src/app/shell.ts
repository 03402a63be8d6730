// Everything that loads with the first screen. See tools/one-early-chunk.mjs.
import './app';
import './appearance';
import 'nefes:features';
