<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.folktag</groupId>
    <artifactId>folktag-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>folktag-weblog</artifactId>
  <name>Folktag weblog</name>
  <description>Crawls weblogs, learns tags from their authors' categories, and serves a browser by tag.</description>

  <dependencies>
    <dependency>
      <groupId>dev.folktag</groupId>
      <artifactId>folktag-classifiers</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.folktag</groupId>
      <artifactId>folktag-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.folktag</groupId>
      <artifactId>folktag-eval</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.httpcomponents.client5</groupId>
      <artifactId>httpclient5</artifactId>
      <version>5.6.5</version>
    </dependency>
    <dependency>
      <groupId>com.github.crawler-commons</groupId>
      <artifactId>crawler-commons</artifactId>
      <version>1.6</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
  </dependencies>
</project>
