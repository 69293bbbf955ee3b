@param String title
@param String query = ""
@param gg.jte.Content content
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Folktag</title>
  <link rel="stylesheet" href="/style.css">
  <link rel="icon" href="/icon.svg">
</head>
<body>
<a class="skip" href="#main">Skip to the content</a>
<header>
  <a class="brand" href="/"><img src="/icon.svg" alt="" width="22" height="22">Folktag</a>
  <nav aria-label="Site">
    <a href="/">Tags</a>
    <a href="/articles">Latest</a>
    <a href="/hierarchy">Hierarchy</a>
  </nav>
  <form action="/tags" role="search">
    <input type="search" name="q" value="${query}" placeholder="Find a tag" aria-label="Find a tag">
  </form>
</header>
<main id="main">
${content}
</main>
</body>
</html>
