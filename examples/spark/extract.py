"""Runs `tagsift extract` over a list of web archives, and writes Parquet.

OUTPUT/table=pages has a row for each page, and OUTPUT/table=errors one for each fault.
"""

import argparse
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pyspark import SparkFiles, TaskContext
from pyspark.sql import SparkSession
from pyspark.sql import functions as sql

PAGE = """
    file STRING, title STRING, description STRING, siteName STRING, language STRING,
    canonical STRING, image STRING, authors ARRAY<STRING>, published STRING, modified STRING,
    feeds ARRAY<STRING>, openGraph MAP<STRING, ARRAY<STRING>>, jsonLd STRING, content STRING
"""

# Spark gives up on the whole job at the fourth failure of a task.
ATTEMPTS = 3

# An archive, and either a page as JSON or an error.
Result = tuple[str, str | None, str | None]


def extract(archive: str, fetch: str, node: str) -> Iterator[Result]:
    """Streams one archive through the command. Spark discards the rows of an attempt that fails."""
    main = Path(SparkFiles.get("tagsift"), "main.js")
    command = [node, str(main), "extract", "--filename", "--jobs", "1"]
    with tempfile.TemporaryFile() as log:
        with (
            subprocess.Popen(
                [*shlex.split(fetch), archive], stdout=subprocess.PIPE, stderr=log
            ) as source,
            subprocess.Popen(
                command, stdin=source.stdout, stdout=subprocess.PIPE, stderr=log
            ) as cli,
        ):
            assert source.stdout and cli.stdout
            source.stdout.close()
            for line in cli.stdout:
                # The command takes anything but an archive for one page.
                if line.startswith(b'{"file":"<stdin>"'):
                    yield archive, None, "this is not a web archive"
                else:
                    yield archive, line.decode(), None
        log.seek(0)
        messages = log.read().decode(errors="replace").splitlines()

    # Exit code 2 is for faults in the archive, which another attempt would only find again.
    if source.returncode != 0 or cli.returncode not in (0, 2):
        failure = f"{fetch} exited with {source.returncode}, and tagsift with {cli.returncode}"
        task = TaskContext.get()
        if task and task.attemptNumber() + 1 < ATTEMPTS:
            raise RuntimeError(f"{archive}: {failure}: {messages[-3:]}")
        messages.append(failure)
    for message in messages:
        if not message.startswith("tagsift: warning:"):
            yield archive, None, message.removeprefix("tagsift: <stdin>: ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path, help="a file with one archive on each line")
    parser.add_argument("output", help="a folder or an address that does not exist yet")
    parser.add_argument("--cli", type=Path, default=Path("dist"), help="the bundled command")
    parser.add_argument("--node", default="node", help="Node, on the executors")
    parser.add_argument("--fetch", default="cat", help="a command that prints an archive")
    args = parser.parse_args()
    if not (args.cli / "main.js").is_file():
        parser.error(f"there is no main.js in {args.cli}: make it with `npm run bundle`")
    lines = args.list.read_text(encoding="utf-8-sig").splitlines()
    archives = sorted({line.strip() for line in lines} - {""})
    if not archives:
        parser.error(f"{args.list} names no archive")

    spark = SparkSession.builder.appName("tagsift extract").getOrCreate()
    with tempfile.TemporaryDirectory() as scratch:
        bundle = shutil.make_archive(str(Path(scratch, "tagsift")), "zip", args.cli)
        spark.sparkContext.addArchive(f"{bundle}#tagsift")
        tasks = spark.sparkContext.parallelize(archives, len(archives))
        results = tasks.flatMap(lambda archive: extract(archive, args.fetch, args.node))
        rows = spark.createDataFrame(results, "archive STRING, json STRING, error STRING")
        table = sql.when(sql.col("error").isNull(), "pages").otherwise("errors")
        (
            rows.withColumns({"page": sql.from_json("json", PAGE), "table": table})
            .select("archive", "page.*", "error", "table")
            .withColumnRenamed("file", "url")
            .write.partitionBy("table")
            .parquet(args.output)
        )
    spark.stop()


if __name__ == "__main__":
    main()
