jdk:
  - openjdk17
install:
  - ./mvnw --batch-mode --no-transfer-progress -Drelease -Dmaven.test.skip -Pspark install
