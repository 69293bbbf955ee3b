# The JVM options that the folktag command and the benchmarks share. Bash sources this file.

# The JVM's own warnings would otherwise land among the results.
options=(-XX:MaxRAMPercentage=75 -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr)
own_options="${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-}"
if [[ $own_options != *-XX:+Use*GC* ]]; then
  options+=(-XX:+UseParallelGC)
fi
# Most commands end before the compiler has caught up, and it does so a third sooner if it inlines less.
options+=(-XX:InlineSmallCode=1000 -XX:FreqInlineSize=100)
if grep -qs '\[madvise\]' /sys/kernel/mm/transparent_hugepage/enabled; then
  options+=(-XX:+UseTransparentHugePages)
fi

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
