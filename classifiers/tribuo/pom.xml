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

  <artifactId>folktag-tribuo</artifactId>
  <name>Folktag with Tribuo</name>
  <description>Tribuo's linear trainers as Folktag's learner, and Folktag as a Tribuo trainer.</description>

  <dependencies>
    <dependency>
      <groupId>dev.folktag</groupId>
      <artifactId>folktag-classifiers</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-common-sgd</artifactId>
      <version>${tribuo.version}</version>
      <exclusions>
        <!-- Readers of CSV files and databases, and a shell, which only Tribuo's command-line tools use. -->
        <exclusion>
          <groupId>org.tribuo</groupId>
          <artifactId>tribuo-data</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.jline</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-multilabel-core</artifactId>
      <version>${tribuo.version}</version>
      <exclusions>
        <!-- The same, and tree learners. -->
        <exclusion>
          <groupId>org.tribuo</groupId>
          <artifactId>tribuo-data</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.jline</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.tribuo</groupId>
          <artifactId>tribuo-common-tree</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-classification-sgd</artifactId>
      <version>${tribuo.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.folktag</groupId>
      <artifactId>folktag-contracts</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.folktag</groupId>
      <artifactId>folktag-eval</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
