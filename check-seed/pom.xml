<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.seedkit</groupId>
    <artifactId>seedkit</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>check-seed</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.seedkit</groupId>
      <artifactId>core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.seedkit</groupId>
      <artifactId>bootstrap-tool</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.seedkit</groupId>
      <artifactId>core</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
