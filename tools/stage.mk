# Builds and tests the collector as it stands after one chapter.
# It needs GCC 16 and CUnit.

CFLAGS = -g -Wall -Wextra -Wno-unused-parameter
SANITIZE = -fsanitize=address,undefined -fno-sanitize-recover=all
COMPILE = $(CC) -std=c23 -D_DEFAULT_SOURCE -DGC_CHECKED -I. $(CFLAGS) $(SANITIZE)

COMMAND = $(wildcard cli/*.c)
TESTS = $(wildcard tests/*.c)
LIBRARY = $(filter-out $(COMMAND) $(TESTS) examples/%,$(wildcard */*.c))

test: run-tests $(if $(COMMAND),monkey)
	./run-tests

run-tests: $(TESTS:.c=.o) $(LIBRARY:.c=.o)
	$(COMPILE) -o $@ $^ -lcunit

monkey: $(COMMAND:.c=.o) $(LIBRARY:.c=.o)
	$(COMPILE) -o $@ $^

%.o: %.c $(wildcard */*.h)
	$(COMPILE) -c -o $@ $<

clean:
	rm -f */*.o run-tests monkey

.PHONY: test clean
