# Installing, packaging and the long fault run; docs/hosting.md and docs/testing.md explain them.

PREFIX ?= /usr/local

.PHONY: install deb faults
install: all
	@PREFIX='$(PREFIX)' DESTDIR='$(DESTDIR)' scripts/install-files

deb: all
	@scripts/install-packages deb
	@scripts/make-deb build

faults: all
	@scripts/install-packages test
	@node tests/faults/long-run.js
