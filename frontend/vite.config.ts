import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const site = `http://127.0.0.1:${process.env.FLIGHTSQUARE_PORT ?? 8080}`;

export default defineConfig({
  plugins: [react()],
  cacheDir: '../build/vite',
  // nginx replaces this word in each page that it serves.
  html: { cspNonce: 'CSP_NONCE' },
  build: {
    outDir: '../build/share/flightsquare/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // three.js is one large chunk, fetched only for the 3D board.
    chunkSizeWarningLimit: 1200,
  },
  // The dev server passes the API and the live socket to a running site, which refuses foreign origins.
  server: { proxy: { '/api': { target: site, ws: true, changeOrigin: true, headers: { origin: site } } } },
});
