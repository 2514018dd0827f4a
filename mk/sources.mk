# The tangled sources, named from the top of their tree, and the flags that
# every build of them uses.

sources_in = $(patsubst tangle/%,%,$(wildcard $(foreach layer,$1,tangle/$(layer)/*.c)))

LIBRARY := $(call sources_in,heap value syntax compiler vm)
REPORT := $(call sources_in,report)
COMMAND := $(LIBRARY) $(REPORT) $(call sources_in,cli)
UNIT_TESTS := $(LIBRARY) $(REPORT) $(call sources_in,tracer tests)

LANGUAGE := -std=c23 -D_DEFAULT_SOURCE
WARNINGS := -Wall -Wextra -Wno-unused-parameter
