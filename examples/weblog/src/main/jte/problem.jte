@param String title
@param String message
@template.parts.layout(title = title, content = @`
  <h1>${title}</h1>
  <p>${message}</p>
`)
