# The PDFs.

include mk/evidence.mk

CONTENTS := $(shell cat book/contents)
APPARATUS := $(wildcard book/*.tex book/*.yaml book/*.bib book/filters/* figures/* \
	tools/weave/* bench/*.tsv) book/contents

pdf: build/who-holds-whom.pdf build/solutions.pdf

SOURCES := $(CONTENTS) $(APPARATUS) $(call evidence_for,$(CONTENTS))

build/weave/who-holds-whom/who-holds-whom.tex: $(SOURCES)
	@echo "  WEAVE the book"
	@tools/weave/weave.sh who-holds-whom book $(CONTENTS)

# This waits for the book's, and so has a processor to itself while that is typeset.
build/weave/solutions/solutions.tex: $(SOURCES) | build/weave/who-holds-whom/who-holds-whom.tex
	@echo "  WEAVE the solutions"
	@tools/weave/weave.sh solutions solutions $(CONTENTS)

build/who-holds-whom.pdf: build/weave/who-holds-whom/who-holds-whom.tex
	@echo "  TEX $@"
	@tools/weave/typeset.sh who-holds-whom book

# The solutions refer to the book's tables and chunks, so they come second.
build/solutions.pdf: build/weave/solutions/solutions.tex build/who-holds-whom.pdf
	@echo "  TEX $@"
	@tools/weave/typeset.sh solutions solutions

# TeX reports its own bitmap fonts; pdffonts also sees those in the pictures.
publish: pdf
	@! { pdffonts build/who-holds-whom.pdf; pdffonts build/solutions.pdf; } | grep 'Type 3'
	cp build/who-holds-whom.pdf build/solutions.pdf book/
	@$(LANGUAGE_PAGE) >docs/language.md
	@$(DIGEST) >book/sources.sha256

LANGUAGE_PAGE = sed '1s/ {.*/\n\n<!-- make publish copies this page from book\/monkey.md -->/' book/monkey.md

DIGEST = cat $(CONTENTS) $(sort $(APPARATUS)) | sha256sum

check-published:
	@$(DIGEST) | cmp -s - book/sources.sha256 || \
		{ echo "the PDFs in book/ are stale: run 'make publish'" >&2; exit 1; }

PREVIEWED = $(wildcard chapters/$(N)-*.nw chapters/0$(N)-*.nw book/$(N).md)

preview: $(if $(N),$(call evidence_for,$(PREVIEWED) /dev/null))
	@test -n '$(PREVIEWED)' || { echo "make preview: name a chapter, as in N=6" >&2; exit 2; }
	@tools/weave/weave.sh preview preview $(PREVIEWED)
	@tools/weave/typeset.sh preview preview

worksheet: build/evidence/17/built
	@lua5.4 tools/lab/worksheet.lua "$$SEED" >build/worksheet.md
	@tools/weave/weave.sh "worksheet-$$SEED" preview build/worksheet.md
	@tools/weave/typeset.sh "worksheet-$$SEED" preview
	@echo "wrote build/worksheet-$$SEED.pdf"

.PHONY: worksheet pdf publish check-published preview
