import { testEveryPage } from './pages.js';

testEveryPage('ar', [
  [375, 'paper'],
  [768, 'night'],
  [1440, 'instrument'],
]);
