package dev.folktag.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.folktag.manual.Page;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class ManualTest {
  /** What the page takes as given. */
  public abstract static class Fixture extends Page.Scope {
    public SparkSession spark;
    public Dataset<Row> posts;
    public Dataset<Row> newPosts;

    protected Fixture(Path folder) {
      super(folder);
    }
  }

  /** It is not run, since executors would need its class; SparkTest makes the same calls. */
  @Test
  void page_compiles(@TempDir Path folder) throws IOException {
    Path classes = Page.compile(Path.of("../../docs/spark.md"), Fixture.class, folder);

    assertThat(classes.resolve("spark_md$1.class")).as("the first block").exists();
  }
}
