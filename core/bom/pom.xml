<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <!-- The parent of the root POM, so that importing it pins Folktag's versions and no one else's. -->
  <groupId>dev.folktag</groupId>
  <artifactId>folktag-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Folktag BOM</name>
  <description>The versions of Folktag's modules.</description>
  <url>${folktag.url}</url>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The Folktag project</name>
      <url>${folktag.url}</url>
    </developer>
  </developers>

  <scm child.scm.connection.inherit.append.path="false"
       child.scm.developerConnection.inherit.append.path="false"
       child.scm.url.inherit.append.path="false">
    <connection>scm:git:${folktag.url}</connection>
    <developerConnection>scm:git:${folktag.url}</developerConnection>
    <url>${folktag.url}</url>
  </scm>

  <properties>
    <!-- To be confirmed before a first release; see CONTRIBUTING.md. -->
    <folktag.url>https://folktag.dev</folktag.url>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.folktag</groupId>
        <artifactId>folktag-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.folktag</groupId>
        <artifactId>folktag-text</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.folktag</groupId>
        <artifactId>folktag-formats</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.folktag</groupId>
        <artifactId>folktag-hierarchy</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.folktag</groupId>
        <artifactId>folktag-classifiers</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.folktag</groupId>
        <artifactId>folktag-eval</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.folktag</groupId>
        <artifactId>folktag-contracts</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.folktag</groupId>
        <artifactId>folktag-tribuo</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.folktag</groupId>
        <artifactId>folktag-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <!-- Only the plugins that run on this POM too. -->
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <googleJavaFormat>
                <version>1.28.0</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
