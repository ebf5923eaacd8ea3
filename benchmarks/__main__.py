"""`make bench`: every speed benchmark, in one run."""

from benchmarks import heights, moves, pictures, records, simulation, taps

if __name__ == "__main__":
    # Pictures go first, so that their cold start and memory owe nothing to the others.
    for benchmark in (pictures, moves, taps, heights, records, simulation):
        print(f"\n== {(benchmark.__doc__ or '').splitlines()[0]}", flush=True)
        benchmark.main()
