# `make model` fits the model of human play again; docs/human-model.md explains it.

build/model/%: build/obj/model/%.o build/libflightsquare.a
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(filter %.o,$^) build/libflightsquare.a $(LINK_LIBRARIES) -o $@
build/model/human_calculations: build/obj/model/human_games.o

# The features of nine million positions are worth compiling as one, for this processor.
build/model/human_samples: model/human_samples.c model/human_games.c $(wildcard lib/base/*.c lib/chess/*.c lib/pgn/*.c) \
		$(filter-out $(addprefix lib/human/,instinct.c judgement.c weights.c),$(wildcard lib/human/*.[ch]))
	@mkdir -p $(@D)
	@$(CC) $(SOURCE_FLAGS) -O3 -march=native -flto $(filter %.c,$^) $(LINK_LIBRARIES) -o $@

build/obj/lib/human/weights.o build/sanitized/obj/lib/human/weights.o: $(wildcard data/human/*.bin)
