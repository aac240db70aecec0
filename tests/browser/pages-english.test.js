import { testEveryPage } from './pages.js';

testEveryPage('en', [
  [375, 'instrument'],
  [768, 'paper'],
  [1440, 'night'],
]);
