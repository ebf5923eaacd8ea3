"""`make bench`: every speed benchmark, in one run."""

from benchmarks import moves, pictures, records, simulation

if __name__ == "__main__":
    for benchmark in (moves, records, simulation, pictures):
        print(f"\n== {(benchmark.__doc__ or '').splitlines()[0]}", flush=True)
        benchmark.main()
