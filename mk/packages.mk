# The Debian packages that each goal needs. `make setup` installs those of the
# goals named with it, and alone installs them all.

NEEDS_monkey := gcc libc6-dev
NEEDS_install := $(NEEDS_monkey)
NEEDS_tangle := noweb
NEEDS_test := $(NEEDS_monkey) noweb libcunit1-dev
NEEDS_chapter := $(NEEDS_test)
NEEDS_coverage := $(NEEDS_test)
NEEDS_fuzz := $(NEEDS_test) clang-22 libclang-rt-22-dev
NEEDS_pdf := $(NEEDS_test) pandoc graphviz latexmk lmodern poppler-utils \
	texlive-latex-recommended texlive-fonts-recommended
NEEDS_all := $(NEEDS_pdf)
NEEDS_publish := $(NEEDS_pdf)
NEEDS_preview := $(NEEDS_pdf)
NEEDS_worksheet := $(NEEDS_pdf) lua5.4
NEEDS_lab := $(NEEDS_test)
NEEDS_lab-solution := $(NEEDS_test)
NEEDS_autograder := noweb zip
NEEDS_html := $(NEEDS_test) pandoc graphviz clang-22 lld-22 wasi-libc \
	libclang-rt-22-dev-wasm32 npm
NEEDS_format := noweb clang-format-22 lua5.4
NEEDS_lint := $(NEEDS_fuzz) clang-format-22 clang-tidy-22 shellcheck lua-check libgc-dev
NEEDS_bench := $(NEEDS_monkey) noweb lua5.4 luajit libgc-dev linux-perf
NEEDS_check := $(NEEDS_lint) $(NEEDS_pdf) g++ git jq expect pkg-config \
	libedit-dev lua5.4 zip unzip $(NEEDS_html) chromium
NEEDS_check-full := $(NEEDS_check)

OTHER_GOALS := $(or $(filter-out setup,$(MAKECMDGOALS)),check)
PACKAGES := $(sort $(foreach goal,$(OTHER_GOALS),$(NEEDS_$(goal))))
