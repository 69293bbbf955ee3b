package com.example.app;

import dev.folktag.classifiers.*;
import dev.folktag.core.*;
import java.nio.file.Path;
import java.util.List;

final class Readme {
  record Post(String id, String title, String body, List<String> tags) {}

  static void run(List<Post> posts, Document document) throws Exception {
    // The Java of README.md goes here.
  }
}
