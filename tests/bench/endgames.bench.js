// Proves the endings, and measures the rulings on moves in them. It takes about five minutes and 1 GB.
import { execFileSync } from 'node:child_process';

execFileSync('build/tests/bench/endgames', { stdio: 'inherit' });
