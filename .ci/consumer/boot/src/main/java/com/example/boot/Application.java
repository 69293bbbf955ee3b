package com.example.boot;

import dev.folktag.classifiers.Folktag;
import dev.folktag.classifiers.TagModel;
import java.io.IOException;
import java.io.InputStream;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.ClassPathResource;

/** Tags with a model that is packed in its own jar. */
@SpringBootApplication
public class Application {
  @Bean
  TagModel model() throws IOException {
    try (InputStream in = new ClassPathResource("tags.model").getInputStream()) {
      return Folktag.load(in);
    }
  }

  public static void main(String[] args) {
    TagModel model = SpringApplication.run(Application.class, args).getBean(TagModel.class);
    System.out.println(model.id() + " " + model.tag("How do I rotate logs on a Linux server?"));
  }
}
