# For the benchmarks: builds Monkey without each technique of
# bench/techniques.tsv, by leaving out the chunks that its row names.

FOLDERS := $(shell cut -f 1 bench/techniques.tsv | tr ' ' - | sed 's|^|build/bench/without-|')
CHUNKS = $(shell awk -F '\t' '$$1 == "$(subst -, ,$*)" { print $$3 }' bench/techniques.tsv)

all: $(FOLDERS)

$(FOLDERS): build/bench/without-%:
	@tools/tangle/tangle.sh --without "$(CHUNKS)" --clean $@/tree
	@$(MAKE) -s -f mk/release.mk TREE=$@/tree BUILD=$@ WARNINGS=-w $@/monkey >/dev/null
	@$(CC) -O2 -Itangle -o $@/ours bench/capi/ours.c $@/release/heap/*.o

.PHONY: all $(FOLDERS)
