import { expect, test } from 'vitest';
import { readCode } from './readCode';

test.each(['ak3 m79', 'AK3-M79\n', 'https://club.example/join/AK3M79/', 'AK٣M٧٩', 'AK۳M۷۹'])(
  '%j is the code AK3M79',
  (text) => {
    expect(readCode(text)).toBe('AK3M79');
  },
);
